/** File > Import: the dialog that recognises or describes a game's format, and the import behind it. */
package dev.gemwright.editor.app.imports;
