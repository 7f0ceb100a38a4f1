package dev.gemwright.editor.measure;

import dev.gemwright.engine.sim.Bot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReader;
import java.net.URI;
import java.nio.file.Path;
import java.util.zip.CRC32;

/** A checksum of the engine's code. Any change to the rules or the bots changes it, and so outdates cached results. */
final class EngineFingerprint {
    /** That of the engine which is running. */
    static final String CURRENT = of(Path.of(URI.create(
            Bot.class.getProtectionDomain().getCodeSource().getLocation().toString())));

    private EngineFingerprint() {}

    /** That of the module in this jar or folder. */
    static String of(Path module) {
        CRC32 sum = new CRC32();
        try (ModuleReader reader =
                ModuleFinder.of(module).findAll().iterator().next().open()) {
            for (String name : reader.list()
                    .filter(entry -> entry.endsWith(".class"))
                    .sorted()
                    .toList()) {
                sum.update(reader.read(name).orElseThrow());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Long.toHexString(sum.getValue());
    }
}
