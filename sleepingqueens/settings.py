"""Django settings. What a host may change comes from the environment."""

from pathlib import Path

import font_fredoka_one
from django.http.request import split_domain_port

from sleepingqueens.accounts.settings import *  # noqa: F403
from sleepingqueens.conf import environment, mail, secret_key, sign_on

PACKAGE_DIR = Path(__file__).resolve().parent
DATA_DIR = environment.data_dir()
# Until `serve` has made the key, a throwaway one lets commands that need no data run.
SECRET_KEY = secret_key.find(DATA_DIR) or secret_key.generate()
DEBUG = environment.flag("SLEEPINGQUEENS_DEBUG")
ACCESS_LOG = environment.flag("SLEEPINGQUEENS_ACCESS_LOG")
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS += environment.hosts("SLEEPINGQUEENS_ALLOWED_HOSTS")
PUBLIC_URL = environment.site_url("SLEEPINGQUEENS_PUBLIC_URL")
ALLOWED_HOSTS += [split_domain_port(PUBLIC_URL.partition("://")[2])[0]] if PUBLIC_URL else []
DATABASES = {"default": environment.database(DATA_DIR)}
DAILY_COPIES = environment.whole_number("SLEEPINGQUEENS_DAILY_COPIES", default=7, most=30)
globals().update(mail.smtp_settings())
SOCIALACCOUNT_PROVIDERS = sign_on.providers()
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Behind a proxy that ends HTTPS. The server believes X-Forwarded-* from these addresses alone.
PROXY_ADDRESSES = environment.networks("SLEEPINGQUEENS_PROXY_ADDRESSES") or ["127.0.0.1", "::1"]
HTTPS = environment.flag("SLEEPINGQUEENS_HTTPS")
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = HTTPS
# Joining browsers' preload list is hard to undo, so it is for the domain's owner to choose.
SILENCED_SYSTEM_CHECKS = ["security.W021"]

INSTALLED_APPS = [
    "sleepingqueens",
    "sleepingqueens.accounts",
    "sleepingqueens.classes",
    "sleepingqueens.clock",
    "sleepingqueens.guardians",
    "sleepingqueens.languages",
    "sleepingqueens.resends",
    "sleepingqueens.single_sign_on",
    "lessons",
    "lessons.rosters",
    "lessons.practice",
    "lessons.flights",
    "lessons.checks",
    "lessons.reports",
    "lessons.assignments",
    "lessons.questions",
    "lessons.decks",
    "lessons.privacy",
    "lessons.weekly_email",
    "lessons.whole_school",
    "games",
    "games.house_rules",
    "games.queens_table",
    "games.teaparty_table",
    "games.classroom",
    "games.castle",
    "games.flight",
    "games.cardboard",
    "games.demo",
    "games.lobby",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    # Even with no provider, so that every site and backup has the same tables.
    "allauth.socialaccount",
    *(f"allauth.socialaccount.providers.{name}" for name in SOCIALACCOUNT_PROVIDERS),
    "django_htmx",
    "template_partials",
]

MIDDLEWARE = [
    # First, so that redirects and static files carry the policy too: an SVG can hold a script.
    "csp.middleware.CSPMiddleware",
    "django.middleware.security.SecurityMiddleware",
    "sleepingqueens.web.static_files.StaticFiles",
    # Static files stop above. Django's gzip would weaken their ETags, and none would revalidate.
    "sleepingqueens.web.middleware.access_log",
    "sleepingqueens.web.middleware.never_store",
    "sleepingqueens.web.middleware.StorageTrouble",
    "django.middleware.gzip.GZipMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "sleepingqueens.resends.middleware.one_result",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "sleepingqueens.web.refusals.Refusals",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "sleepingqueens.accounts.middleware.OwnLanguageAndSigns",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "sleepingqueens.web.middleware.htmx_redirects",
]

ROOT_URLCONF = "sleepingqueens.urls"
CSRF_FAILURE_VIEW = "sleepingqueens.web.views.csrf_failure"
# The most that any request may carry: room for a 2 MB class list, and never put on the disk.
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = 2560 * 1024
# The session form sends three fields for each pupil, and a class list may have 2,000.
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000
# The default overflows into the session, which would let any visitor make stored sessions.
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

# A wheel carries the templates inside the package; a checkout has them at its root.
_PACKAGED_TEMPLATES = PACKAGE_DIR / "templates"
_CACHED_LOADER = (
    "django.template.loaders.cached.Loader",
    ["sleepingqueens.web.template_loader.Loader", "django.template.loaders.app_directories.Loader"],
)
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [
            _PACKAGED_TEMPLATES
            if _PACKAGED_TEMPLATES.is_dir()
            else PACKAGE_DIR.parent / "templates"
        ],
        "OPTIONS": {
            "loaders": [("template_partials.loader.Loader", [_CACHED_LOADER])],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "sleepingqueens.accounts.templatetags.tabs",
                "sleepingqueens.languages.templatetags.languages",
                "sleepingqueens.templatetags.art",
                "sleepingqueens.templatetags.fragments",
                "sleepingqueens.templatetags.slots",
                "template_partials.templatetags.partials",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [("fonts", font_fredoka_one.font_directory)]
# Files are served from the packages themselves, so there is no collectstatic step.
WHITENOISE_USE_FINDERS = True
# For an address with no hash in it: browsers ask whether the file has changed.
WHITENOISE_MAX_AGE = 0
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "sleepingqueens.web.static_files.HashedAddresses"},
}

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "filters": {"hide_addresses": {"()": "sleepingqueens.conf.logs.HideAddresses"}},
    "formatters": {
        "line": {
            "class": "logging.Formatter" if DEBUG else "sleepingqueens.conf.logs.WithoutErrorText",
            "format": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {
        "stderr": {
            "class": "logging.StreamHandler",
            "filters": ["hide_addresses"],
            "formatter": "line",
        }
    },
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING" if DEBUG else "ERROR"},
        "sleepingqueens": {"level": "INFO"},
    },
}

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español")]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
FORMAT_MODULE_PATH = "sleepingqueens.languages.formats"
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_HTTPONLY = True
LANGUAGE_COOKIE_SAMESITE = "Lax"
LANGUAGE_COOKIE_SECURE = HTTPS
TIME_ZONE = "UTC"
USE_TZ = True
