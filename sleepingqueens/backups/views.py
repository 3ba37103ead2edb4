"""The admin's download of a fresh backup."""

from collections.abc import Generator
from datetime import timedelta
from functools import partial

from django import forms
from django.http import HttpRequest, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext_lazy as _
from django.views.decorators.debug import sensitive_post_parameters

from sleepingqueens.accounts.access import admin_required, adult_of
from sleepingqueens.backups import daily, drafts, files
from sleepingqueens.server.downloads import CHUNK_BYTES, stop_if_abandoned
from sleepingqueens.web.limits import Limit

# Each try tests a password, and a right one copies the whole site.
TRIES = Limit("backup-downloads", 10, timedelta(minutes=5))


class PasswordForm(forms.Form):
    password = forms.CharField(
        label=_("Your password"),
        strip=False,
        max_length=200,
        widget=forms.PasswordInput({"autocomplete": "current-password"}),
    )


@sensitive_post_parameters("password")
@admin_required
def download(request: HttpRequest) -> HttpResponseBase:
    adult = adult_of(request)
    form = PasswordForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        files.own_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        TRIES.spend(str(adult.pk), str(_("Too many tries. Try again in five minutes.")))
        if not adult.check_password(form.cleaned_data["password"]):
            form.add_error("password", _("That is not your password."))
        elif not daily.has_room():
            form.add_error(None, _("The disk is too full to make a backup. Free some space first."))
        else:
            chunks = _fresh_backup()
            # Made now, so that a failure is an error page and not a short file.
            next(chunks)
            name = files.dated_name(files.own_folder(), "sleepingqueens").name
            response = StreamingHttpResponse(chunks, content_type="application/vnd.sqlite3")
            response["Content-Disposition"] = content_disposition_header(True, name) or ""
            # Keeps the gzip middleware from spending the server's time on it.
            response["Content-Encoding"] = "identity"
            return response
    return render(request, "site/backup.html", {"form": form})


def _fresh_backup() -> Generator[bytes, None, None]:
    with drafts.folder_in(files.own_folder()) as folder:
        files.back_up(target := folder / "download.sqlite3")
        yield b""
        with target.open("rb") as file:
            for chunk in iter(partial(file.read, CHUNK_BYTES), b""):
                stop_if_abandoned()
                yield chunk
