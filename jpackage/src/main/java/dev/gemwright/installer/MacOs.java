package dev.gemwright.installer;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** A .pkg, which unlike a disk image can also put the command on the PATH. */
record MacOs(Build build) implements Platform {
    @Override
    public Path image() {
        return build.images().resolve("Gemwright.app");
    }

    @Override
    public List<Object> imageOptions() throws IOException {
        Path icon = Folders.write(build.work().resolve("Gemwright.icns"), Icons.icns());
        // The studio needs this package to receive the files that the Finder opens.
        String finder = "--add-exports=javafx.graphics/com.sun.glass.ui=" + Build.MODULE;
        return List.of(
                identity(),
                "--icon",
                icon,
                "--resource-dir",
                build.source("macos"),
                "--java-options",
                finder,
                signing());
    }

    @Override
    public Path makeInstaller() throws IOException {
        Path drafts = build.work().resolve("pkg");
        ProgramCall.ofJdk("jpackage")
                .with("--type", "pkg", "--app-image", image(), "--dest", drafts, AppImage.ABOUT, identity(), signing())
                .with("--resource-dir", build.source("macos"))
                .run();
        String name = "gemwright-" + build.version() + "-" + System.getProperty("os.arch") + ".pkg";
        return Folders.copy(Folders.list(drafts).get(0), build.target().resolve(name));
    }

    /** jpackage refuses a bundle's version that starts with 0, so the first number is always one more. */
    static String bundleVersion(String version) {
        int dot = version.indexOf('.');
        return (Integer.parseInt(version.substring(0, dot)) + 1) + version.substring(dot);
    }

    /** The variable holds the name on the Developer ID certificates in the keychain. */
    private static List<String> signing() {
        String signer = System.getenv().getOrDefault("MAC_SIGNER", "");
        return signer.isEmpty() ? List.of() : List.of("--mac-sign", "--mac-signing-key-user-name", signer);
    }

    private List<String> identity() {
        return List.of(
                "--name", "Gemwright",
                "--app-version", bundleVersion(build.version()),
                "--mac-package-identifier", "dev.gemwright.studio");
    }
}
