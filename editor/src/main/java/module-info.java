/** The studio and the command line. */
module dev.gemwright.editor {
    requires dev.gemwright.engine;
    requires atlantafx.base;
    requires info.picocli;
    requires java.desktop;
    requires javafx.controls;
    requires org.controlsfx.controls;
    requires org.jspecify;
    requires org.kordamp.ikonli.core;
    requires org.kordamp.ikonli.javafx;
    requires org.kordamp.ikonli.materialdesign2;

    opens dev.gemwright.editor.cli to
            info.picocli;
}
