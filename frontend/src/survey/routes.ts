import type { RouteObject } from "react-router";

const surveyPage = async () => ({ Component: (await import("./SurveyPage")).SurveyPage });
const faceSurveyPage = async () => ({ Component: (await import("./FaceSurveyPage")).FaceSurveyPage });

export const routes: RouteObject[] = [
  { path: "survey/:tab?", lazy: surveyPage },
  { path: "faces/:faceId/survey", lazy: faceSurveyPage },
];
