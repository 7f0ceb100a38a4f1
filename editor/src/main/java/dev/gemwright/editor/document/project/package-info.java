/** A folder of levels: their order, the project file, and what adds, renames and removes their files. */
@NullMarked
package dev.gemwright.editor.document.project;

import org.jspecify.annotations.NullMarked;
