"""A bundle as frozen classes: what the bundler makes, and all that an output may read."""
