"""What `./play`, `./test` and the wheel's build hook run. Standard library only, but for the hook."""
