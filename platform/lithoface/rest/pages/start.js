SwaggerUIBundle({
  url: "schema",
  dom_id: "#docs",
  // Its badge would send the site's address to an outside host.
  validatorUrl: null,
  docExpansion: "none",
  defaultModelsExpandDepth: -1,
  deepLinking: true,
  filter: true,
  requestInterceptor(request) {
    const csrfToken = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1];
    if (csrfToken && !request.headers.Authorization) request.headers["X-CSRFToken"] = csrfToken;
    return request;
  },
});
