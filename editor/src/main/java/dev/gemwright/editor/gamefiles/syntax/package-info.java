/** JSON, XML, CSV and plain text as JSON values, and back again with as little of the text changed as can be. */
package dev.gemwright.editor.gamefiles.syntax;
