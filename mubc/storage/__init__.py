"""The disk. Nothing at or below `api` touches users' files, so all of that runs in a browser."""
