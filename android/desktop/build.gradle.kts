import org.jetbrains.kotlin.gradle.dsl.JvmTarget

plugins {
    application
    alias(libs.plugins.kotlin.jvm)
    alias(libs.plugins.kotlin.compose)
}

val androidDir: File = rootDir.parentFile
val repository: File = androidDir.parentFile

/** A folder given with -P, relative to the repository unless absolute. */
fun folder(
    property: String,
    default: String,
): File = repository.resolve(providers.gradleProperty(property).getOrElse(default))

val library: File = folder("reversiLibDir", "target/debug").resolve(System.mapLibraryName("reversi_core"))
val bindings: File = folder("reversiBindings", "target/debug/kotlin")
val baselines: File = file("baselines")

val skikoTarget: String =
    run {
        val system: String = System.getProperty("os.name")
        val family: String = if (system.startsWith("Mac")) "macos" else (if (system.startsWith("Windows")) "windows" else "linux")
        "$family-${if (System.getProperty("os.arch") in setOf("aarch64", "arm64")) "arm64" else "x64"}"
    }

val ktlint: Configuration by configurations.creating {
    attributes { attribute(Bundling.BUNDLING_ATTRIBUTE, objects.named(Bundling.SHADOWED)) }
}

dependencies {
    implementation(libs.foundation)
    implementation(libs.material3)
    implementation(libs.icons)
    implementation(libs.jna)
    runtimeOnly(libs.roboto)
    runtimeOnly("org.jetbrains.skiko:skiko-awt-runtime-$skikoTarget:${libs.versions.skiko.get()}")
    testImplementation(libs.preview)
    testImplementation(libs.ui.test)
    testImplementation(libs.gson)
    testImplementation(libs.junit)
    ktlint(libs.ktlint)
}

java {
    sourceCompatibility = JavaVersion.VERSION_17
    targetCompatibility = JavaVersion.VERSION_17
}

kotlin {
    compilerOptions.jvmTarget = JvmTarget.JVM_17
    sourceSets["main"].kotlin.srcDirs(androidDir.resolve("ui"), bindings)
    // `cargo xtask test kotlin` makes the examples in docs/reference/bindings.md into tests.
    sourceSets["test"].kotlin.srcDirs(androidDir.resolve("previews"), file("build/examples"))
}

composeCompiler {
    stabilityConfigurationFiles.add(layout.projectDirectory.file("../compose-stability.conf"))
}

val requireCore: TaskProvider<Task> by tasks.registering {
    val needed: List<File> = listOf(library, bindings)
    doLast {
        for (path: File in needed) {
            check(path.exists()) { "$path is missing. `cargo xtask run` builds it; or pass -PreversiLibDir and -PreversiBindings." }
        }
    }
}
tasks.compileKotlin { dependsOn(requireCore) }
tasks.compileTestKotlin {
    compilerOptions.optIn.addAll(
        "androidx.compose.ui.test.ExperimentalTestApi",
        "androidx.compose.ui.ExperimentalComposeUiApi",
        "androidx.compose.ui.InternalComposeUiApi",
    )
}

application {
    applicationName = "reversi"
    mainClass = "app.reversi.desktop.MainKt"
}

// The program looks for the library beside its own jar.
distributions.main { contents { from(library) { into("lib") } } }

fun JavaForkOptions.useCore(headless: Boolean) {
    systemProperty("jna.library.path", library.parent)
    systemProperty("java.awt.headless", headless)
}

tasks.named<JavaExec>("run") { useCore(headless = false) }

tasks.test {
    useCore(headless = true)
    jvmArgs("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")
    maxHeapSize = "1g"
    // The default of a minute is too short for a whole tour on a busy machine.
    systemProperty("kotlinx.coroutines.test.default_timeout", "10m")
    systemProperty("reversi.scenarios", repository.resolve("tests"))
    systemProperty("reversi.features", repository.resolve("core/app/src/features"))
    systemProperty("reversi.baselines", baselines)
    inputs.files(library, fileTree(repository.resolve("tests")), fileTree(baselines))
    testLogging {
        events("passed", "failed", "skipped")
        exceptionFormat = org.gradle.api.tasks.testing.logging.TestExceptionFormat.FULL
    }
}

fun tool(
    name: String,
    main: String,
    purpose: String,
    vararg arguments: String,
): TaskProvider<JavaExec> =
    tasks.register<JavaExec>(name) {
        description = purpose
        classpath = sourceSets["test"].runtimeClasspath
        mainClass = "app.reversi.desktop.$main"
        useCore(headless = true)
        args(*arguments)
    }

tool(
    "screenshots",
    "ScreenshotsKt",
    "Writes a PNG of every screen to -PscreenshotDir; with -PscreenshotMatrix, in every size, theme, text size and three languages.",
    folder("screenshotDir", "target/screenshots").path,
    providers.gradleProperty("screenshotMatrix").map { it.ifEmpty { ".*" } }.getOrElse(""),
)
tool("recordBaselines", "BaselineTestKt", "Replaces the pictures that BaselineTest expects.", baselines.path)
tool("storePictures", "StorePicturesKt", "Writes the store's pictures to -PstoreDir.", folder("storeDir", "target/store").path)
tool("benchmark", "BenchmarkKt", "Measures the frames of a flip.")

fun ktlintTask(
    name: String,
    vararg options: String,
): TaskProvider<JavaExec> =
    tasks.register<JavaExec>(name) {
        description = "Runs ktlint ${options.joinToString(" ")} on all the Kotlin under android/."
        classpath = ktlint
        mainClass = "com.pinterest.ktlint.Main"
        workingDir = androidDir
        jvmArgs("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")
        // Given a pattern, ktlint would walk through the build folders, which the Android build may be changing.
        val sources: FileTree = fileTree(androidDir).matching { include("**/*.kt", "**/*.kts").exclude("**/build/**", "**/.*/**") }
        args(*options, "--relative")
        argumentProviders.add(CommandLineArgumentProvider { sources.map { it.toRelativeString(androidDir) } })
    }

ktlintTask("ktlintFormat", "--format")
val ktlintCheck: TaskProvider<JavaExec> = ktlintTask("ktlintCheck")

tasks.check { dependsOn(ktlintCheck) }
