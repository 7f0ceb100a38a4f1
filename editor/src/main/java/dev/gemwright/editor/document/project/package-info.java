/** A folder of levels: their order, the project file, and what adds, renames and removes their files. */
package dev.gemwright.editor.document.project;
