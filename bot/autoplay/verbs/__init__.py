"""What each verb leads to, in an imagined scene."""
