/** Has bots play levels in the background, and remembers how they did. */
package dev.gemwright.editor.measure;
