/** What a piece does, in plain words made from its data. */
package dev.gemwright.editor.document.sentences;
