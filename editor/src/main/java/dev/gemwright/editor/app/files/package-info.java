/** Opening, saving and recovering levels and projects. */
package dev.gemwright.editor.app.files;
