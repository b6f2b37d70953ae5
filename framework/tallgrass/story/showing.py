"""What players see for a value."""

from typing import TYPE_CHECKING

from tallgrass.model.ids import bare
from tallgrass.model.values import Stored, ValueType
from tallgrass.state.creature import name_of
from tallgrass.state.values import record_name, shown

if TYPE_CHECKING:
    from tallgrass.story.context import ScriptContext


def name_for(context: "ScriptContext", value: Stored, type_: ValueType) -> str:
    content = context.content
    if type_.holds == "creature":
        return name_of(content, creature) if value and (creature := context.find(int(value))) else ""
    if type_.holds == "flag":
        return content.message("yes" if value else "no")
    if isinstance(value, int) or type_.holds == "text":
        return str(value)
    if type_.is_record:
        return record_name(content, type_.holds, value)
    if reading := content.readings.get(type_.source):
        return reading.show(context, value) if reading.show and value else bare(value)
    return shown(content, type_.source, value)
