"""The serving process: its sockets, threads and event loop."""
