package dev.gemwright.editor.document;

import dev.gemwright.engine.level.Level;

/** A level as it stood after a named edit. */
record Revision(String name, Level level) {}
