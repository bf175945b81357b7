// A build of its own, so that the desktop host needs no Android SDK.
pluginManagement {
    repositories { mavenCentral() }
}

dependencyResolutionManagement {
    repositories {
        mavenCentral()
        // Compose depends on AndroidX, which only Google publishes. The variable is for a mirror that serves both.
        if (!providers.environmentVariable("REVERSI_MAVEN_CENTRAL_ONLY").isPresent) google()
    }
}

rootProject.name = "reversi-desktop"
