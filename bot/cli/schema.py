"""JSON Schemas for editors, made from the models that read the files."""

from typing import Annotated, Any

from pydantic import Field, create_model

from bot.content.campaign import Outline
from bot.content.files import Kind
from bot.content.mission import Mission
from bot.content.model import Model, Shorthand
from bot.content.pack import Pack
from bot.rules.editions import RULESETS


def schema_of(kind: Kind) -> dict[str, Any]:
    """It knows the keys and the shapes. Whether a Zone or a card exists is for `check` to say."""
    models: dict[Kind, type[Model]] = {"mission": _mission_file(), "campaign": Outline, "pack": Pack}
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **models[kind].model_json_schema()}


def _mission_file() -> type[Model]:
    parameters = {name: model for ruleset in RULESETS.values() for name, model in ruleset.rules.items()}
    fields: dict[str, Any] = {
        name.replace("-", "_"): (model | None, Field(None, alias=name)) for name, model in parameters.items()
    }
    rules: Any = create_model("OptionalRules", __base__=Model, **fields)
    name = {"enum": sorted(parameters)}
    listed = Shorthand(lambda full: [name, {"type": "array", "items": {"anyOf": [name, full]}}])

    class MissionFile(Mission, json_schema_extra={"oneOf": [{"required": ["map"]}, {"required": ["layout"]}]}):
        """A mission, on a map or on a layout of tiles."""

        map: str = ""

    return create_model(
        "MissionFile",
        __base__=MissionFile,
        edition=(str, Field(json_schema_extra={"enum": list(RULESETS)})),
        rules=(Annotated[rules, listed], None),
    )
