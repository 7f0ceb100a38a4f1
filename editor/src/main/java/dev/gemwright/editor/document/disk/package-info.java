/** Writing, naming and watching files safely. */
package dev.gemwright.editor.document.disk;
