"""The field beside an upload, for a text file that is neither Unicode nor Windows-1252."""

from django import forms
from django.utils.translation import gettext_lazy as _

ENCODINGS = {
    "": _("Unicode, or Western European (Windows)"),
    "utf_8": "UTF-8",
    "utf_16_le": "UTF-16 LE",
    "utf_16_be": "UTF-16 BE",
    "cp1252": _("Western European (Windows)"),
    "mac_roman": _("Western European (Mac)"),
    "cp850": _("Western European (MS-DOS)"),
    "cp1250": _("Central European"),
    "cp1254": _("Turkish"),
    "cp1251": _("Cyrillic"),
    "cp1253": _("Greek"),
    "cp1255": _("Hebrew"),
    "cp1256": _("Arabic"),
    "cp932": _("Japanese"),
    "gb18030": _("Simplified Chinese"),
    "big5": _("Traditional Chinese"),
    "cp949": _("Korean"),
}


class EncodingField(forms.ChoiceField):
    def __init__(self) -> None:
        super().__init__(label=_("The file’s encoding"), choices=ENCODINGS, required=False)
