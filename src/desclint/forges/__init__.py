"""The services that host pull requests, behind one protocol."""
