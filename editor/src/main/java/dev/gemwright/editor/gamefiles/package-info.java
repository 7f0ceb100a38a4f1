/** A game's own level files: adapters that read and write them, the import, and what a format cannot hold. */
package dev.gemwright.editor.gamefiles;
