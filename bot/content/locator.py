"""Finds the game data, which a wheel carries inside the package and a checkout keeps beside it."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
_ROOT = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
MISSIONS = _ROOT / "missions"
