/** What surrounds the board and changes how it is seen: planes, zoom, the dealt preview and the flow overlay. */
package dev.gemwright.editor.design.view;
