# Sourced with $root set. Makes .venv and keeps it in step with the requirements files.
python="$root/.venv/bin/python"

find_python() {
  for candidate in python3 python3.13 python3.12 python3.11 python; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$candidate"
      return
    fi
  done
  echo "Sleeping Queens needs Python 3.11 or newer, and none is on PATH." >&2
  return 1
}

install_requirements() {
  stamp="$root/.venv/installed-$1"
  wanted=$(cat "$root/requirements.txt" "$root/$1")
  if [ -x "$python" ] && [ "$wanted" = "$(cat "$stamp" 2>/dev/null)" ]; then
    return
  fi
  if ! "$python" -m pip --version >/dev/null 2>&1; then
    system_python=$(find_python)
    "$system_python" -m venv --clear "$root/.venv"
  fi
  echo "Installing $1 into .venv. The first time takes a minute or two." >&2
  "$python" -m pip install --quiet --disable-pip-version-check -r "$root/$1" >&2
  printf '%s\n' "$wanted" >"$stamp"
}

# Takes a folder in .venv, a package and its version.
install_from_npm() {
  grep -qs "\"version\": *\"$3\"" "$root/.venv/$1/node_modules/$2/package.json" ||
    npm install --silent --no-save --no-audit --ignore-scripts --prefix "$root/.venv/$1" "$2@$3"
}
