import java.io.BufferedOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Assembles a folder that the Android Gradle Plugin accepts as an SDK, from Robolectric's Android and this JDK. */
public final class CheckSdk {
    private static final List<String> ANDROID_PACKAGES = List.of(
            "android/", "dalvik/", "com/android/internal/", "com/android/modules/utils/", "libcore/", "javax/xml/",
            "javax/microedition/", "org/json/", "org/w3c/", "org/xml/", "org/xmlpull/", "org/apache/http/");

    /** The plugin wants these to exist, but takes the ones that it runs from Maven. */
    private static final List<String> TOOLS = List.of("aapt", "aapt2", "aidl", "dexdump", "llvm-rs-cc", "split-select", "zipalign");

    public static void main(String[] arguments) throws IOException {
        Path oldest = FileSystems.newFileSystem(Path.of(arguments[0])).getPath("/");
        Path newest = FileSystems.newFileSystem(Path.of(arguments[1])).getPath("/");
        Path platform = Files.createDirectories(Path.of(arguments[2], "platforms/android-36"));
        Path tools = Files.createDirectories(Path.of(arguments[2], "build-tools/36.0.0"));

        // Robolectric's Android has no java.*, so the JDK's stands in.
        FileSystem jdk = FileSystems.getFileSystem(URI.create("jrt:/"));
        Map<String, byte[]> java = new TreeMap<>();
        for (String module : List.of("java.base", "java.logging", "java.sql", "java.prefs")) {
            java.putAll(stubs(jdk.getPath("/modules", module), name -> name.startsWith("java/") || name.startsWith("javax/")));
        }
        Map<String, byte[]> android = stubs(newest, name -> ANDROID_PACKAGES.stream().anyMatch(name::startsWith));
        android.putAll(java);
        // R8 follows the non-public members of library classes, so it needs what they name.
        Path base = jdk.getPath("/modules/java.base");
        android.putAll(stubs(base, name -> name.startsWith("jdk/") || name.startsWith("sun/")));
        Files.writeString(Files.createDirectories(platform.resolve("data")).resolve("api-versions.xml"), ApiVersions.xml(android, oldest));
        android.putAll(read(newest, name -> name.matches("resources\\.arsc|AndroidManifest\\.xml|res/.*")));

        writeJar(platform.resolve("android.jar"), android);
        writeJar(platform.resolve("core-for-system-modules.jar"), java);
        Files.copy(newest.resolve("build.prop"), platform.resolve("build.prop"));
        Files.createFile(platform.resolve("framework.aidl"));
        Files.write(platform.resolve("source.properties"), List.of(
                "Pkg.Desc=Android SDK Platform 16", "Pkg.Revision=2", "Platform.Version=16", "AndroidVersion.ApiLevel=36",
                "AndroidVersion.ExtensionLevel=17", "AndroidVersion.IsBaseSdk=true", "Layoutlib.Api=15", "Layoutlib.Revision=1"));

        writeJar(tools.resolve("core-lambda-stubs.jar"), stubs(base, name -> name.startsWith("java/lang/invoke/LambdaMetafactory")));
        String ending = System.getProperty("os.name").startsWith("Windows") ? ".exe" : "";
        for (String tool : TOOLS) {
            Files.createFile(tools.resolve(tool + ending));
        }
        Files.write(tools.resolve("source.properties"), List.of("Pkg.UserSrc=false", "Pkg.Revision=36.0.0"));
    }

    /** The files under `root` that are wanted, by their names relative to it. */
    static Map<String, byte[]> read(Path root, Predicate<String> wanted) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> walk = Files.walk(root)) {
            for (Path file : walk.filter(Files::isRegularFile).toList()) {
                String name = root.relativize(file).toString();
                if (wanted.test(name)) {
                    files.put(name, Files.readAllBytes(file));
                }
            }
        }
        return files;
    }

    static ClassNode declarations(byte[] code) {
        ClassNode type = new ClassNode();
        new ClassReader(code).accept(type, ClassReader.SKIP_CODE);
        return type;
    }

    private static Map<String, byte[]> stubs(Path root, Predicate<String> wanted) throws IOException {
        Map<String, byte[]> classes = read(root, wanted.and(name -> name.endsWith(".class")));
        classes.replaceAll((name, code) -> stub(code));
        return classes;
    }

    /** Every body becomes `throw null` and private members go, because the plugin cannot make its mockable jar from real code. */
    private static byte[] stub(byte[] code) {
        ClassNode type = declarations(code);
        type.version = Math.min(type.version & 0xffff, Opcodes.V17);
        type.fields.removeIf(field -> (field.access & Opcodes.ACC_PRIVATE) != 0);
        type.methods.removeIf(method -> (method.access & Opcodes.ACC_PRIVATE) != 0);
        for (MethodNode method : type.methods) {
            // Robolectric loads from here what an older Android lacks, and a constructor must call its parent's to be verified.
            if (method.name.equals("<init>") && type.superName != null) {
                method.visitVarInsn(Opcodes.ALOAD, 0);
                method.visitMethodInsn(Opcodes.INVOKESPECIAL, type.superName, "<init>", "()V", false);
            }
            if ((method.access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_NATIVE)) == 0) {
                method.visitInsn(Opcodes.ACONST_NULL);
                method.visitInsn(Opcodes.ATHROW);
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    private static void writeJar(Path jar, Map<String, byte[]> files) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTime(0);
                zip.putNextEntry(entry);
                zip.write(file.getValue());
            }
        }
    }
}
