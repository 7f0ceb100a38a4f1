/** Reads and writes levels, bundles, replays and saved games. */
@NullMarked
package dev.gemwright.engine.format;

import org.jspecify.annotations.NullMarked;
