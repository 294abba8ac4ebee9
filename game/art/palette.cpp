// Placeholder so that the library has a source. Delete it with the first real one.
