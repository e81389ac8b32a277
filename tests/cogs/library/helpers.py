from tests.content.groups import text
from tests.examples import FILES


async def upload(member, name, content=None):
    """With no content, upload the docs' example of that name."""
    raw = content if isinstance(content, bytes) else text(content or FILES[name]).encode()
    return await member.slash("mission upload", file=(name, raw))


async def stock(member, *names):
    for name in names:
        assert "✅" in (await upload(member, name)).text


def attached(club, screen):
    [file] = (each for each in screen.message.attachments if not each.filename.endswith(".png"))
    return file.filename, club.server.download(file)
