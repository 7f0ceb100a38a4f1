/** Playthroughs that are kept with a level or exchanged as files, and new levels made from a game. */
@NullMarked
package dev.gemwright.editor.playtest.replays;

import org.jspecify.annotations.NullMarked;
