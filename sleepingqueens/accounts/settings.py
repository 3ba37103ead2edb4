"""Settings for signing in. The project's settings import them all."""

AUTH_USER_MODEL = "accounts.Adult"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
PASSWORD_HASHERS = ["sleepingqueens.accounts.hashers.QueuedArgon2Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
SESSION_ENGINE = "sleepingqueens.accounts.session_store"
LOGIN_URL = "/accounts/login/"

ACCOUNT_USER_MODEL_USERNAME_FIELD = None
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_ADAPTER = "sleepingqueens.accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "sleepingqueens.accounts.adapter.SignInForm",
    "change_password": "sleepingqueens.accounts.adapter.ChangePasswordForm",
    "set_password": "sleepingqueens.accounts.adapter.SetPasswordForm",
}
SOCIALACCOUNT_ADAPTER = "sleepingqueens.single_sign_on.adapter.ProviderAdapter"
SOCIALACCOUNT_REQUESTS_TIMEOUT = 10
# Passwords are limited as everything else is: see password_limits.py.
ACCOUNT_RATE_LIMITS = False
# The limits live here, where every process sees them. A migration makes the table.
CACHES = {
    "default": {
        "BACKEND": "sleepingqueens.db.shared_cache.SharedCache",
        "LOCATION": "shared_cache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}

FORM_RENDERER = "sleepingqueens.web.forms.FormRenderer"
