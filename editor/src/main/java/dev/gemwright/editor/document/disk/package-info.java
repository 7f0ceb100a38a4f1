/** Writing, naming and watching files safely. */
@NullMarked
package dev.gemwright.editor.document.disk;

import org.jspecify.annotations.NullMarked;
