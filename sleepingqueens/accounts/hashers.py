from concurrent.futures import ThreadPoolExecutor

from django.contrib.auth.hashers import Argon2PasswordHasher

_hashing_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="passwords")


class QueuedArgon2Hasher(Argon2PasswordHasher):
    """Argon2id, one hash at a time: a rush of sign-ins takes one core and 19 MiB at most."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1

    def encode(self, password: str, salt: str) -> str:
        return _hashing_thread.submit(super().encode, password, salt).result()

    def verify(self, password: str, encoded: str) -> bool:
        return _hashing_thread.submit(super().verify, password, encoded).result()
