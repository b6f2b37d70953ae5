"""A pack as a zip."""

import zipfile
from io import BytesIO

from tallgrass.model.problems import TextError, UserError
from tallgrass.packs.pack import READ_ERRORS, Pack

_LEFT_OUT = (".zip", ".py", ".pyc", ".whl", "pyproject.toml")
_UNIX = 3


def zipped(pack: Pack) -> bytes:
    """Without hidden files, other zips, and the Python of a game that has its own command. Raises `UserError`."""
    archive = BytesIO()
    with zipfile.ZipFile(archive, "w") as members:
        for name in (each for each in pack.files.names() if not each.lower().endswith(_LEFT_OUT)):
            try:
                # With no dates and one named system, the same files always give the same zip.
                info = zipfile.ZipInfo(name)
                info.create_system = _UNIX
                members.writestr(info, pack.files.file(name).read_bytes(), zipfile.ZIP_DEFLATED)
            except (TextError, UnicodeEncodeError, *READ_ERRORS) as error:
                raise UserError(f"{pack.files.path / name} cannot be zipped: {error}.") from None
    return archive.getvalue()
