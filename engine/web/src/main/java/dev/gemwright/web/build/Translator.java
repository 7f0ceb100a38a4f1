package dev.gemwright.web.build;

import dev.gemwright.web.Exports;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.teavm.backend.javascript.JSModuleType;
import org.teavm.tooling.ConsoleTeaVMToolLog;
import org.teavm.tooling.TeaVMProblemRenderer;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;
import org.teavm.vm.TeaVMOptimizationLevel;

/** Runs TeaVM, unless it has already compiled these very sources. Its Maven plugin would run in every build. */
final class Translator {
    private static final List<String> SOURCES =
            List.of("engine/core/src/main/java", "engine/web/src/main/java", "engine/web/pom.xml");

    private Translator() {}

    /** Code that adds the classes that {@link Exports} names to an object called {@code exports}. */
    static String compile(Path root, Path folder) throws IOException {
        Path output = folder.resolve("engine.js");
        Path stamp = folder.resolve("sources.sha256");
        String digest = digest(root);
        if (!Files.exists(output)
                || !Files.exists(stamp)
                || !Files.readString(stamp).equals(digest)) {
            Files.deleteIfExists(stamp);
            System.out.println("Compiling the engine to JavaScript");
            generate(output);
            Files.writeString(stamp, digest);
        }
        return Files.readString(output);
    }

    private static void generate(Path output) throws IOException {
        TeaVMTool tool = new TeaVMTool();
        tool.setClassPath(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(File::new)
                .toList());
        tool.setMainClass(Exports.class.getName());
        tool.setTargetDirectory(output.toFile().getParentFile());
        tool.setTargetFileName(output.toFile().getName());
        tool.setJsModuleType(JSModuleType.COMMON_JS);
        tool.setObfuscated(true);
        tool.setOptimizationLevel(TeaVMOptimizationLevel.SIMPLE);
        // Null and bounds checks, so that JavaScript throws where the JVM does.
        tool.setStrict(true);
        try {
            tool.generate();
        } catch (TeaVMToolException e) {
            throw new IOException(e);
        }
        if (!tool.getProblemProvider().getSevereProblems().isEmpty()) {
            TeaVMProblemRenderer.describeProblems(
                    tool.getDependencyInfo().getCallGraph(), tool.getProblemProvider(), new ConsoleTeaVMToolLog(false));
            throw new IOException("the engine uses something that TeaVM cannot compile");
        }
    }

    private static String digest(Path root) throws IOException {
        MessageDigest digest;
        try {
            digest = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every Java has SHA-256", e);
        }
        for (String source : SOURCES) {
            try (Stream<Path> files = Files.walk(root.resolve(source))) {
                for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                    digest.update(Files.readAllBytes(file));
                }
            }
        }
        return HexFormat.of().formatHex(digest.digest());
    }
}
