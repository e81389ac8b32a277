FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md ./
COPY bot bot
COPY assets assets
COPY missions missions
RUN python -m venv /opt/bot && /opt/bot/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/bot /opt/bot
RUN useradd --system --uid 10001 zombicide && install --directory --owner zombicide /data /backups
USER zombicide
WORKDIR /data
ENV DATA_DIR=/data PATH=/opt/bot/bin:$PATH PYTHONUNBUFFERED=1
# Each of glibc's per-thread heaps holds on to what a picture took, which is about 25 MB in all under load.
ENV MALLOC_ARENA_MAX=1
VOLUME /data
HEALTHCHECK --interval=2m --timeout=30s --start-period=5m CMD ["zombicide-bot", "health"]
ENTRYPOINT ["zombicide-bot"]
