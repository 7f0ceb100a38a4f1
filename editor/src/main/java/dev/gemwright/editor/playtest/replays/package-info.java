/** Playthroughs that are kept with a level or exchanged as files, and new levels made from a game. */
package dev.gemwright.editor.playtest.replays;
