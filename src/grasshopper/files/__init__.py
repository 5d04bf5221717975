"""Reading and saving files, and the folders of the user."""
