/** What a cell can have, and the catalogue of named pieces. */
package dev.gemwright.editor.document.parts;
