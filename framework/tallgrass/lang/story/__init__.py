"""The story language's compiler: `files` outlines a file, and `statements` turns its scripts into flat instructions."""

from tallgrass.lang.story.files import StoryFile
from tallgrass.lang.story.flow import FLOW_COMMANDS
from tallgrass.lang.story.parsing import KEYWORDS

__all__ = ["FLOW_COMMANDS", "KEYWORDS", "StoryFile"]
