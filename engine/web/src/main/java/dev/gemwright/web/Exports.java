package dev.gemwright.web;

import org.teavm.jso.JSExportClasses;

/** Where TeaVM starts: it compiles what the exported members of these classes reach. */
@JSExportClasses({Engine.class, PresenterHandle.class})
public final class Exports {
    private Exports() {}
}
