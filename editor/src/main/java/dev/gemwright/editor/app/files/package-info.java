/** Opening, saving and recovering levels and projects. */
@NullMarked
package dev.gemwright.editor.app.files;

import org.jspecify.annotations.NullMarked;
