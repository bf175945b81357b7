# This builds nothing. It makes Android Studio install the NDK, with which Cargo links the core.
cmake_minimum_required(VERSION 3.22)
project(reversi)
