/** The state that the parts of the Design workspace share, and its words. Holds no controls. */
package dev.gemwright.editor.design.model;
