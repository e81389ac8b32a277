"""Chronicles campaigns: who may do what, what is secret, and who is waited for."""
