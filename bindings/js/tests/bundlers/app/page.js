"use client";
import { useEffect } from "react";
import { play } from "../play.js";

export default function Page() {
  useEffect(() => void play(), []);
  return null;
}
