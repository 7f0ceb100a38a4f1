/** What differs between two versions of a level or of a folder of levels, as data, as text and as a web page. */
package dev.gemwright.editor.export.diff;
