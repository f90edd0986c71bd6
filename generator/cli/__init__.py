"""The drillbook command, a module a subcommand."""
