"""The rules of Gears & Guns."""
